def log = new File(basedir, 'build.log').text
assert log.count('The check found violations') == 2
assert log.contains('a = 9, b = 7, c = 8, d = 6')
assert !log.contains('inputs/s')

def report = new File(basedir, 'target/korat/report.json').text
assert report.contains('"inputs": 38416')
assert report.contains('"exhaustive": true')
assert new File(basedir, 'target/korat/counterexamples/com/example/Digits_KoratCheckTest.java').isFile()
