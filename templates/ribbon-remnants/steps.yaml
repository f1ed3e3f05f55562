# Reasoning. A step has a crowd of pieces that are short of one symbol, and their options for sharing it.
glossary: >-
  A <b>block</b> is a run of symbols that you know is in the ribbon. A <b>piece</b> is a block or a fragment; fragments come with
  their label, such as&nbsp;({{ setup.labels[0] }}). Two pieces lie <b>apart</b> if they share no box, and otherwise they <b>overlap</b>.
piece: >-
  {% if piece.made_by or not piece.clues %}{{ piece.text }}
  {%- else %}{{ piece.text }}&nbsp;({{ setup.labels[piece.clues[0]] }}){% endif %}
pieces: >-
  {% for piece in pieces | sort(attribute='clues') %}{{ say('piece', piece=piece) }}
  {{- "" if loop.last else " and " if loop.revindex == 2 else ", " }}{% endfor %}
need: "{{ short.needed | word }} {{ short.letter }}s"
crowded: >-
  Kept apart, {{ say('pieces', pieces=step.crowd) }} would need {{ say('need', short=step.short) }}, but you have only {{ step.short.stock | word }}, so
  {{ 'they overlap' if step.crowd | length == 2 else 'two of them share one ' ~ step.short.letter }}.
no_place: >-
  leaves no place for {{ say('piece', piece=clash.piece) }}, because {{ text }} and {{ clash.piece.text }}
  {{ 'cannot overlap and' if not clash.overlaps }} would need {{ say('need', short=clash.short) }} apart
  {%- for whole, short in clash.overlaps %}{{ ' and' if loop.last else ',' }} {{ say('need', short=short) }} as {{ whole }}{% endfor %}
link: >-
  {{ say('pieces', pieces=link.crowd) }} need {{ say('need', short=link.short) }} apart, which forces {{ link.block }}
  {%- for option in link.options if option.text != link.block %}{{ ' (' if loop.first else '; ' }}{{ option.text }}
  {{ 'needs ' ~ say('need', short=option.short) if option.short else 'holds it too' }}{{ ')' if loop.last }}{% endfor %}
rejected: >-
  {% if option.short %}{{ option.text }} would need {{ say('need', short=option.short) }}
  {%- else %}{{ option.text }} {{ say('no_place', clash=option.clash, text=option.text) }}{% endif %}
left: >-
  {% set kept = step.kept | map(attribute='text') | list %}
  {% if kept | length == 1 %}{{ 'The' if opens else 'the' }} only way is <b>{{ step.block }}</b>{{ ', the whole ribbon' if last }}.
  {% else %}{{ 'They' if opens else 'they' }} make {{ kept | listed('or') }}, and
  {{ 'either way' if kept | length == 2 else 'whichever it is' }} the ribbon holds <b>{{ step.block }}</b>.{% endif %}
step_join: &step >-
  {{ say('crowded', step=step) }}
  {% for option in step.options if option.short or option.clash %}{{ 'The overlap' if loop.first }} {{ say('rejected', option=option) }}
  {{- ', so' if loop.first and loop.last and option.short else '; so' if loop.last else ';' }}{% endfor %}
  {{ say('left', step=step, last=last, opens=step.kept | length == step.options | length) }}
step_shared_part: *step
step_no_room: *step
step_scarce_symbol: *step
step_cases: >-
  {{ say('crowded', step=step) }}
  {% for option in step.options if option.short or option.clash %}
  {% if option.chain %}Suppose that they make {{ option.text }}.
  {% for link in option.chain %}Then {{ say('link', link=link) }}. {% endfor %}That {{ say('no_place', clash=option.clash, text=option.chain[-1].block) }}.
  {% else %}{{ say('rejected', option=option) }}.{% endif %}{% endfor %}
  So {{ say('left', step=step, last=last, opens=false) }}

# Hints name pieces by label alone.
named: >-
  {% if piece.made_by %}the block of {% for clue in piece.clues %}{{ '+' if not loop.first }}({{ setup.labels[clue] }}){% endfor %}
  {%- else %}fragment ({{ setup.labels[piece.clues[0]] }}){% endif %}
all_named: >-
  {% set plural = pieces | length > 1 and not pieces | selectattr('made_by') | list %}{{ 'fragments' if plural }}
  {% for piece in pieces | sort(attribute='clues') %}{{ '(' ~ setup.labels[piece.clues[0]] ~ ')' if plural else say('named', piece=piece) }}
  {{- "" if loop.last else " and " if loop.revindex == 2 else ", " }}{% endfor %}
told: >-
  {% if join %}The last {{ 'symbol' if shared == 1 else (shared | word) ~ ' symbols' }} of {{ say('named', piece=join.first) }}
  and the first{{ ' ' ~ shared | word if shared > 1 }} of {{ say('named', piece=join.second) }} share {{ 'one box' if shared == 1 else 'the same boxes' }}.
  {% else %}{{ otherwise }}{% endif %}
hint_look: "Look at {{ say('all_named', pieces=step.crowd) }}. Count each letter separately: are there enough tokens to keep them apart?"
hint_join: >-
  You have too few tokens to keep {{ say('all_named', pieces=step.crowd) }} apart.
  {{ say('told', join=join, shared=shared, otherwise=say('hint_join_open')) }}
hint_join_open: Find the overlap that your tokens allow.
hint_shared_part: >-
  There is more than one way to overlap {{ say('all_named', pieces=step.crowd) }}, and one of them is right.
  Write them all down, and keep the run of symbols that they have in common.
hint_no_room: >-
  You must overlap {{ say('all_named', pieces=step.crowd) }}, but a wrong overlap leaves no place for
  {{ say('all_named', pieces=spoilers) if spoilers else 'another piece' }}. {{ say('told', join=join, shared=shared, otherwise='') }}
hint_scarce_symbol: >-
  Take {{ say('all_named', pieces=step.crowd) }}. They cannot each have their own {{ step.short.letter }}s, so two of them share one.
  {{ say('told', join=join, shared=shared, otherwise=say('hint_scarce_open')) }}
hint_scarce_open: Try each way to share it, and see which leaves room for the other fragments.
hint_cases: >-
  List the ways in which {{ say('all_named', pieces=step.crowd) }} could share one {{ step.short.letter }}, and follow each a join
  or two further. A wrong one soon runs out of tokens. {{ say('told', join=join, shared=shared, otherwise='') }}
hint_result: "{{ say('told', join=join, shared=shared, otherwise=say('hint_result_open')) }}"
hint_result_open: Cross out each overlap that fails. Keep whatever the others have in common as a block, and build on it.
hint_general_1: Start with the scarcest symbol, and list the fragments that hold it.
hint_general_2: List every pair of fragments that can overlap. Begin with the fragment that has the fewest partners.
hint_general_3: Choose one overlap and build on it. If the tokens run out, cross it off and try the next.
