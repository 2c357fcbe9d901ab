package dev.korat.engine.finitization;

/** Gives the objects of those of the module's classes that are not built field by field. */
interface Source {
  Source FIELDS_ONLY = (domain, site, domains) -> false;

  /** Fills the domain, or returns false to leave that to the fields. */
  boolean fill(Domain domain, Site site, Domains domains);
}
