<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>com.example</groupId>
    <artifactId>refusals</artifactId>
    <version>1.0-SNAPSHOT</version>
  </parent>

  <artifactId>out-of-range</artifactId>
  <description>A negative scope.</description>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.korat</groupId>
        <artifactId>korat-maven-plugin</artifactId>
        <configuration>
          <scope>-1</scope>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
