"""Score sheets and other PDFs."""
