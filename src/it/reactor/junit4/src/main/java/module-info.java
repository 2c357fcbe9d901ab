module com.example.numbers {
  exports numbers;
}
