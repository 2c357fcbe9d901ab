module com.example.routes {
  requires transitive com.example.units;

  exports routes;
}
