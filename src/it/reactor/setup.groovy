// A machine may have only one JDK. This one starts the same programs, and marks each JVM and its children.
def jdk = new File(basedir, 'marked-jdk')
new File(jdk, 'bin').mkdirs()
['java', 'javac'].each { tool ->
  def script = new File(jdk, "bin/$tool")
  script.text = """#!/bin/sh
export JAVA_TOOL_OPTIONS=-Dmarked=true
exec '${System.getProperty('java.home')}/bin/$tool' "\$@"
"""
  script.executable = true
}
new File(basedir, 'toolchains.xml').text = """<toolchains>
  <toolchain>
    <type>jdk</type>
    <provides><vendor>marked</vendor></provides>
    <configuration><jdkHome>$jdk</jdkHome></configuration>
  </toolchain>
</toolchains>
"""
true
