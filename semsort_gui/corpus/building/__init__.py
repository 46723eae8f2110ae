"""From a stream of documents to an index on disk, in bounded memory."""
