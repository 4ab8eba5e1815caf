"""From samples to transmissions. It needs numpy, so only a worker process imports it."""
