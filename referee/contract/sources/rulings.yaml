# The routes of referee/web/views/rulings.py, and the schemas that only they use.
paths:
  /v1/rules:
    get:
      operationId: listRules
      tags: [rules]
      summary: List or search the rulings
      description: >-
        Without `q`, lists the rulings. With it, gives the best matches, best first, or says in `outside` that the
        question is about a product that the search does not cover. The ranking may change between releases.
      parameters:
      - name: q
        in: query
        description: A question or a few words.
        schema: {type: string, maxLength: 500}
        example: Does a cured disease still spread?
      - name: edition
        in: query
        description: >-
          Keep only the rulings that apply to this edition, with their `authority` in it. Default both.
        schema: {$ref: '#/components/schemas/Edition'}
        example: 2013
      - name: expansions
        in: query
        description: >-
          Keep only the rulings of the base game and of these comma-separated expansions. An empty value keeps only
          the base game. By default, every ruling is listed and searched.
        explode: false
        schema: {type: array, maxItems: 8, items: {$ref: '#/components/schemas/Expansion'}}
        example: [on_the_brink]
      - name: limit
        in: query
        description: The maximum number of rulings to return. Default 5 with `q`, otherwise all.
        schema: {type: integer, minimum: 1, maximum: 200}
        example: 3
      - name: include_examples
        in: query
        description: If false, each ruling's `examples` is empty, which makes the response much smaller.
        schema: {type: boolean, default: true}
        example: false
      - {$ref: '#/components/parameters/Lang'}
      responses:
        '200':
          description: The rulings. The list may be empty.
          content: {application/json: {schema: {$ref: '#/components/schemas/Rulings'}}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '500': {$ref: '#/components/responses/InternalError'}
  /v1/rules/{id}:
    get:
      operationId: getRule
      tags: [rules]
      summary: Get one ruling
      description: >-
        Returns the ruling that an event or a rejection cites, with its authority, its source and playable examples.
        This path is the `type` of an `illegal_move` problem.
      parameters:
      - name: id
        in: path
        required: true
        description: The ruling's id.
        schema: {type: string}
        example: chain-reaction
      - name: edition
        in: query
        description: The edition to which `authority` refers. Default 2013.
        schema: {$ref: '#/components/schemas/Edition'}
        example: 2013
      - {$ref: '#/components/parameters/Lang'}
      responses:
        '200':
          description: The ruling.
          content: {application/json: {schema: {$ref: '#/components/schemas/Ruling'}}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/NotFound'}
        '500': {$ref: '#/components/responses/InternalError'}
components:
  schemas:
    Rulings:
      description: A list of rulings.
      type: object
      required: [rules]
      properties:
        rules: {type: array, items: {$ref: '#/components/schemas/Ruling'}}
        confident:
          type: boolean
          description: >-
            Present with `q`. True only if the first ruling is very likely to answer the question, so false when
            `rules` is empty. If it is false, show the first few rulings as equals.
        outside:
          description: >-
            Null, unless the question is about a product that this search does not cover. Then `rules` is empty.
          type: [object, 'null']
          required: [product, text]
          properties:
            product:
              type: string
              description: Its id, such as `legacy`, `in_the_lab`, or `on_the_brink` when `expansions` excludes it.
            text: {type: string, description: A translated notice for the player.}
    Ruling:
      description: One rule, or the answer to one question about the rules.
      type: object
      required: [id, title, answer, text, editions, authority, source, examples]
      properties:
        id: {type: string, description: 'A stable id, which events and rejections cite as `rule`.'}
        title: {type: string}
        answer:
          type: string
          description: >-
            One sentence that settles `title`, of at most 160 characters in English. A leading yes or no answers
            `title`, not the question that was searched for, so show the two together.
        text: {type: string, description: The ruling in full.}
        editions:
          type: array
          items: {$ref: '#/components/schemas/Edition'}
          description: The editions that it applies to.
        authority:
          type: string
          enum: [rulebook, inference, referee, house_rule]
          description: >-
            The basis of the main answer: it is printed in the `rulebook`; it is an `inference` from printed text; it
            is this `referee`'s choice because nothing official settles it; or it is an optional, unofficial
            `house_rule`. Where the editions differ, it refers to the requested `edition`, by default 2013.
        source: {type: string, description: The rulebook section or the card on which the ruling is based.}
        expansion:
          type: [string, 'null']
          description: The expansion that it belongs to, or null for the base game.
        examples: {type: array, items: {$ref: '#/components/schemas/RulingExample'}}
    RulingExample:
      description: A position and moves that demonstrate a ruling. To play it, send them to `/v1/replay`.
      type: object
      required: [caption, position, moves, expected]
      properties:
        caption: {type: string, description: What the example shows.}
        position: {$ref: '#/components/schemas/Position'}
        moves:
          type: array
          items: {$ref: '#/components/schemas/Move'}
          description: >-
            The moves, applied in order with `advance` set to `step`. In an example of a role or a card, the last is
            the move that the ruling decides, so `/v1/check` lists the ruling in `rulings`.
        expected: {$ref: '#/components/schemas/Expectation'}
        aftermath: {$ref: '#/components/schemas/Aftermath'}
    Aftermath:
      description: Further moves after an example's `moves`, which show the consequences of the ruling.
      type: object
      required: [moves, expected]
      properties:
        moves: {type: array, items: {$ref: '#/components/schemas/Move'}}
        expected: {$ref: '#/components/schemas/Expectation'}
    Expectation:
      description: The expected result of an example's moves.
      type: object
      required: [legal]
      properties:
        legal: {type: boolean, description: Whether the last move is legal.}
        rule: {type: string, description: The id of the ruling that rejects the last move.}
        events:
          type: array
          items: {type: object, additionalProperties: true}
          description: A subset of the fields of each expected event, in the order logged.
