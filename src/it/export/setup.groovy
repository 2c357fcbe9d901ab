// Three projects with one src/test/java: the quickstart, the same without Korat, and that with a bug.
def path = 'src/main/java/com/example/SortedList.java'
def source = new File(basedir, path).text
def write = { name, text ->
  def file = new File(basedir, name)
  file.parentFile.mkdirs()
  file.text = text
}

def pom = new File(basedir, 'pom.xml').text
def plain = pom.replaceFirst(/(?s)<plugin>\s*<groupId>dev\.korat<.*?<\/plugin>/, '')
    .replace('<build>', '<build><testSourceDirectory>../src/test/java</testSourceDirectory>')
assert !plain.contains('korat')
write('plain/pom.xml', plain)
write("plain/$path", source)

assert source.contains('size--;')
write('bug/pom.xml', plain)
write("bug/$path", source.replace('size--;', ''))
true
