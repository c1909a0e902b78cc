# Simplified Chinese, model-translated from ../en/violations.yaml, which describes the format.
infections_half_counted: "在传染阶段，已翻开的牌数和待翻开的牌数要么都是0，要么都不是0。"
infection_step_too_long: "一个传染阶段最多翻开{maximum}张牌，而不是{count}张。"
samples_without_operative: "{role}不能有样本：只有外勤人员可以。"
peek_out_of_turn: "排障专家只能在自己的行动阶段查看传染牌。"
not_just_cured: "只有在{color}疾病已有解药且尚未抓游戏者牌时，它才能算作刚被治愈。"
orders_for_own_pawn: "“特别指令”只适用于其他棋子，而现在正是{seat}号座位的回合。"

strain_color: "结算过菌株牌之后，致命菌株是四种常规颜色之一；在此之前它没有颜色。"
strain_card_repeated: "“{card}”牌只有一张，却被列出了多次。"
strain_pending: "每次待结算或正在结算的蔓延都有一张未结算的菌株牌：共{needed}张，而不是{count}张。"
too_many_strain_cards: "列出了{count}张菌株牌，而只抓到过{maximum}张蔓延牌。"
too_many_cubes_lost: "这里最多只能有{maximum}个方块被移出游戏：只有“惨重损失”会移出方块，而且是4个。"

mutations_and_phase: "当且仅当处于“变异”阶段时，才有待结算的变异。"
mutations_mixed: "待结算的变异要么是一张变异牌（且没有待结算的蔓延），要么是最多{maximum}张变异事件牌。"
