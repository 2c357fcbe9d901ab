def report = new groovy.json.JsonSlurper().parse(new File(basedir, 'target/korat/report.json'))
assert report.targets*.status.toSet() == ['passed'].toSet()
assert report.targets.collect { it['class'] }.toSet().size() == 6
assert report.unchecked.isEmpty()

def written = report.targets*.tests.sum()
assert new File(basedir, 'build.log').text.contains("Tests run: $written, Failures: 0, Errors: 0, Skipped: 0")
