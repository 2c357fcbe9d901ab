package other;

class Local {
  Base back;
  Local[][] rows;
}
