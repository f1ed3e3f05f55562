"""`revel diff`: what differs between two output folders, and the erratum that makes up for it."""
