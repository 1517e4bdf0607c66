"""Install the tools and build the site. These modules need only the standard library."""
