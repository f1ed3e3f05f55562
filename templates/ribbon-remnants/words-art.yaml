pictured_counts_spoken: >-
  {{ say('counts_spoken') }}
  {% for symbol in setup.symbols if symbol.name %}{{ symbol.letter }} is {{ say('symbol_name', symbol=symbol) | lower }}{{ "." if loop.last else ", " }}{% endfor %}
