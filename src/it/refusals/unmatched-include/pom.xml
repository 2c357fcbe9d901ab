<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>com.example</groupId>
    <artifactId>refusals</artifactId>
    <version>1.0-SNAPSHOT</version>
  </parent>

  <artifactId>unmatched-include</artifactId>
  <description>An include that matches nothing.</description>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.korat</groupId>
        <artifactId>korat-maven-plugin</artifactId>
        <configuration>
          <includes>Numbers#min</includes>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
