<?xml version="1.0" encoding="UTF-8"?>
<!-- Eclipse and VS Code would otherwise flag the execution, or search after every keystroke. -->
<lifecycleMappingMetadata>
  <pluginExecutions>
    <pluginExecution>
      <pluginExecutionFilter>
        <goals>
          <goal>check</goal>
          <goal>enumerate</goal>
          <goal>export</goal>
          <goal>generate</goal>
          <goal>merge</goal>
          <goal>skeleton</goal>
        </goals>
      </pluginExecutionFilter>
      <action>
        <ignore/>
      </action>
    </pluginExecution>
  </pluginExecutions>
</lifecycleMappingMetadata>
