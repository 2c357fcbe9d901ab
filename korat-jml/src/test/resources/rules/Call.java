public class Call {
  int n;
}
