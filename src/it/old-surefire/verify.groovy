def log = new File(basedir, 'build.log').text
assert log.contains('Tests are skipped, so none are generated.')
assert log.contains('Surefire 2.12.4 would not run the generated JUnit Jupiter tests')
