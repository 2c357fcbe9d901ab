module com.example.units {
  exports units;
}
