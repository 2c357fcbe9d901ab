def report = new groovy.json.JsonSlurper().parse(new File(basedir, 'target/korat/report.json'))
def opposite = report.targets.find { it.method == 'opposite(int)' }
assert [opposite.status, opposite.inputs, opposite.sampled] == ['passed', 6, 0]
assert opposite.notes == ['bounded by DiceFinitization.bounds']

def mirror = report.targets.find { it.method == 'mirror()' }
assert mirror.status == 'passed'
assert mirror.notes == ['bounded by Tree.finTree']
assert !report.targets.any { it.method.startsWith('finTree') }

def log = new File(basedir, 'build.log').text
assert log.contains('5 structures satisfy repOK()')
assert log.contains('Tree{root=Node{left=Node{}, right=Node{}}, size=3}')
assert new File(basedir, 'target/surefire-reports/bounds.StreamTest.txt').text.contains('Tests run: 6, Failures: 0, Errors: 0')
