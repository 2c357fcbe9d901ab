<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.korat</groupId>
    <artifactId>korat-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>korat-maven-plugin</artifactId>
  <name>Korat Maven plugin</name>
  <description>Generates JUnit tests from JML contracts at build time.</description>

  <dependencies>
    <dependency>
      <groupId>dev.korat</groupId>
      <artifactId>korat-jml</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.korat</groupId>
      <artifactId>korat-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
