//@ ensures \result > 0; //> unchecked: compact source file
int one() { return 1; }

void main() {}
