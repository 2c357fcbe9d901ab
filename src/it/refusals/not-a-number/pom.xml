<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>com.example</groupId>
    <artifactId>refusals</artifactId>
    <version>1.0-SNAPSHOT</version>
  </parent>

  <artifactId>not-a-number</artifactId>
  <description>A budget that is no number.</description>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.korat</groupId>
        <artifactId>korat-maven-plugin</artifactId>
        <configuration>
          <maxInputs>many</maxInputs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
