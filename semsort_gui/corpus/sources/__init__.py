"""Users' corpora, as a stream of documents. `reading.Reading` is the way in."""
