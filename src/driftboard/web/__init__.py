"""HTTP routes and the browser client."""
