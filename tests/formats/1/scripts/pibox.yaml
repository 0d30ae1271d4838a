rules: {hand_size: 2, match_off: true, cards_to_win: 3, tokens_buy_card: true}
