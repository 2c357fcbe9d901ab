def log = new File(basedir, 'build.log').text
def exported = (log =~ /Exporting (\d+) of \d+ tests/)[0][1]
assert log.contains("Tests run: $exported, Failures: 0, Errors: 0, Skipped: 0")
assert !new File(basedir, 'plain/target/korat').exists()

assert log.contains('SortedList_remove_KoratExportedTest.remove_size')
assert log.contains('SortedList.remove(int) broke its postcondition')
assert log.contains('There are test failures')
