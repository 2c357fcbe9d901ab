def errors = new File(basedir, 'build.log').readLines().findAll { it.contains('Failed to execute goal dev.korat') }
def errorOf = { module -> errors.find { it.contains("on project $module:") } }

assert errorOf('unmatched-include') =~ /'Numbers#min' in includes matches no target/
assert errorOf('unmatched-target') =~ /'Nombers' in targets matches no target/
assert errorOf('out-of-range') =~ /scope is -1; it must be 0 or more/
assert errorOf('not-a-number') =~ /maxInputs.*'many'/
assert errorOf('surefire-includes') =~ /leave out the generated test Numbers_max_KoratTest/
