def log = new File(basedir, 'build.log').text
assert log.count('No Java sources to test.') >= 2
assert log.count('BUILD SUCCESS') == 4
assert log.count('Korat uses the JDK') == 2

def passed = { module ->
  def report = new groovy.json.JsonSlurper().parse(new File(basedir, "$module/target/korat/report.json"))
  assert report.targets*.status.toSet() == ['passed'].toSet()
  def results = new File(basedir, "$module/target/surefire-reports").listFiles().findAll { it.name.endsWith('.xml') }
  assert results.sum { it.text.count('<testcase ') } == report.targets*.tests.sum()
  report.targets*.method
}
assert new File(basedir, 'with space/target/surefire-reports/TEST-routes.Route_drive_KoratTest.xml').text.contains('name="drive_')
assert passed('generated').toSet() == ['has(int)', 'total()', 'free()', 'pairAt(Price)', 'clear()'].toSet()
assert passed('boot') == ['max(int, int)']
assert passed('instrumented') == ['max(int, int)']
assert passed('junit4') == ['max(int, int)']
assert passed('toolchain') == ['isMarked()']
assert passed('preview') == ['isText(Object)']

// JaCoCo's columns: group, package, class, instructions missed and covered, branches missed and covered.
def stock = new File(basedir, 'generated/target/site/jacoco/jacoco.csv').readLines()*.split(',').find { it[2] == 'Stock' }
assert stock[5..6] == ['0', '4']
def mutants = new File(basedir, 'generated/target/pit-reports/mutations.csv').readLines()
assert mutants.size() >= 4 && mutants.every { it.contains('KILLED') }

assert log.contains('Length is in another module.')
assert log =~ /units.Length: \d+ structures/

assert log.contains('Tests are skipped, so none are generated.')
assert !new File(basedir, 'units/target/test-classes/units').list().any { it.contains('_Korat') }
