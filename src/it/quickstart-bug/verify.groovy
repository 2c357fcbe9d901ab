def log = new File(basedir, 'build.log').text
assert log.contains('SortedList.remove(int) broke its postcondition')
assert log.contains('ensures \\result <==> \\old(contains(value))')
assert log.contains('SortedList_KoratCounterexampleTest.remove_size1_')
assert log.contains('There are test failures')
