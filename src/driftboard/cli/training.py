"""`driftboard lab train`."""
