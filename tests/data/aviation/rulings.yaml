pilot: {editions: [2013], authority: rulebook}
