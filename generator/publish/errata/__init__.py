"""`revel diff`: what differs between two output folders, read from the ink."""
