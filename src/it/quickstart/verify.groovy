def report = new groovy.json.JsonSlurper().parse(new File(basedir, 'target/korat/report.json'))
assert report.formatVersion == 1
assert report.targets*.status.toSet() == ['passed'].toSet()

def written = report.targets*.tests.sum()
assert written > 100
assert new File(basedir, 'build.log').text.contains("Tests run: $written, Failures: 0, Errors: 0, Skipped: 0")
