def report = new groovy.json.JsonSlurper().parse(new File(basedir, 'target/korat/report.json'))
assert report.targets*.status.toSet() == ['passed'].toSet()
assert report.targets.find { it.method == 'contains(int)' }.scope == 3
assert report.targets.find { it.method == 'add(int)' }.notes.any { it.contains('TreeFinitization') }
assert report.targets.find { it.method == 'append(int)' }.tests > 0
assert new File(basedir, 'build.log').text.contains('Running com.acme.TreeTest')
