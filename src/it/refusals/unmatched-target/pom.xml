<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>com.example</groupId>
    <artifactId>refusals</artifactId>
    <version>1.0-SNAPSHOT</version>
  </parent>

  <artifactId>unmatched-target</artifactId>
  <description>A setting for a target that does not exist.</description>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.korat</groupId>
        <artifactId>korat-maven-plugin</artifactId>
        <configuration>
          <targets>
            <target>
              <match>Nombers</match>
              <scope>1</scope>
            </target>
          </targets>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
