def report = new groovy.json.JsonSlurper().parse(new File(basedir, 'target/korat/report.json'))
assert report.targets*.method == ['count(boolean[])', 'greeting()']
assert report.targets*.status == ['passed', 'passed']
assert report.targets[0].scope == 3
assert report.targets[0].tests == 1 + 2 + 4 + 8

assert new File(basedir, 'build.log').text.contains('Bits_KoratCounterexampleTest')
assert !new File(basedir, 'target/test-classes/Bits_KoratCounterexampleTest.class').exists()
