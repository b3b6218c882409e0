"""What pages draw as inline SVG: charts, playing cards and icons."""
