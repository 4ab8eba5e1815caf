"""From speech to text. Only a worker process, or the fetching of a model, needs the extra."""
