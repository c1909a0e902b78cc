# Simplified Chinese names, model-translated.

packs:
  on_the_brink: 一触即发
  virulent_strain: {name: 致命菌株, also: [恶性菌株, 强毒株]}

roles:
  archivist: {name: 档案管理员, also: [档案员]}
  containment_specialist: {name: 防堵专家, also: [遏制专家]}
  epidemiologist: 流行病学家
  field_operative: {name: 外勤人员, also: [外勤特工]}
  generalist: {name: 通才, also: [多面手]}
  troubleshooter: {name: 排障专家, also: [疑难排解员]}

cards:
  borrowed_time: {name: 争取时间, also: [借来的时间]}
  commercial_travel_ban: {name: 商业旅行禁令, also: [旅行禁令]}
  mobile_hospital: {name: 流动医院, also: [移动医院]}
  new_assignment: {name: 新的任命, also: [新任务]}
  rapid_vaccine_deployment: {name: 快速部署疫苗, also: [疫苗快速部署]}
  re_examined_research: 重审研究
  remote_treatment: 远程治疗
  special_orders: {name: 特别指令, also: [特殊命令]}
  chronic_effect: 慢性效应
  complex_molecular_structure: 复杂分子结构
  government_interference: 政府干预
  hidden_pocket: 隐藏病灶
  rate_effect: 速率效应
  slippery_slope: {name: 急转直下, also: [滑坡效应]}
  unacceptable_loss: 惨重损失
  uncounted_populations: 未统计人口
  mutation: {name: 变异, also: [变异牌, 突变]}
  mutation_intensifies: 变异加剧
  mutation_spreads: 变异扩散
  mutation_threatens: 变异威胁

colors:
  purple: {name: 紫色, also: [紫]}

moves:
  retrieve_card: 取回城市牌
  receive_card: 接收城市牌
  take_sample: {name: 采集样本, also: [采样]}
  return_samples: 归还样本
  peek: 查看牌库顶
  mutate: 结算变异
  strain: 结算菌株
