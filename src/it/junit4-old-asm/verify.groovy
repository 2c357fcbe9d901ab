def suite = { method ->
  new groovy.xml.XmlSlurper().parse(
      new File(basedir, "target/surefire-reports/TEST-legacy.Frames_${method}_KoratTest.xml"))
}
assert suite('push').@tests.toInteger() > 1
assert suite('unreachable').@skipped.toInteger() == 1

def source = new File(basedir, 'target/generated-test-sources/korat/legacy/Frames_push_KoratTest.java')
assert source.text.contains('import org.junit.Test;')
assert new File(basedir, 'build.log').text.contains('Frames.unreachable() is untested')
