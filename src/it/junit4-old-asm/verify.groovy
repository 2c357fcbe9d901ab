def suite = new groovy.xml.XmlSlurper().parse(
    new File(basedir, 'target/surefire-reports/TEST-legacy.Frames_KoratTest.xml'))
assert suite.@tests.toInteger() > 2
assert suite.@skipped.toInteger() == 1

def source = new File(basedir, 'target/generated-test-sources/korat/legacy/Frames_KoratTest.java')
assert source.text.contains('import org.junit.Test;')
assert new File(basedir, 'build.log').text.contains('Frames.unreachable() is untested')
