# Chinese words for the concepts that On the Brink adds to the search. Model-written.
# The format is that of the base game's lexicon.yaml.

on_the_brink: 一触即发, 危机边缘
archivist: 档案管理员, 档案员
containment_specialist: 防堵专家, 遏制专家, 围堵专家
epidemiologist: 流行病学家
field_operative: 外勤人员, 外勤特工, 外勤
generalist: 通才, 多面手
troubleshooter: 排障专家, 疑难排解员, 排障
borrowed_time: 争取时间, 借来的时间
commercial_travel_ban: 商业旅行禁令, 旅行禁令, 禁令
mobile_hospital: 流动医院, 移动医院
new_assignment: 新的任命, 新任务, 新任命
rapid_vaccine_deployment: 快速部署疫苗, 疫苗快速部署, 部署疫苗
re_examined_research: 重审研究
remote_treatment: 远程治疗
special_orders: 特别指令, 特殊命令, 特殊指令
virulent_strain: 致命菌株, 恶性菌株, 强毒株, 菌株, 毒株
chronic_effect: 慢性效应
complex_molecular_structure: 复杂分子结构, 分子结构
government_interference: 政府干预
hidden_pocket: 隐藏病灶
rate_effect: 速率效应
slippery_slope: 急转直下, 滑坡效应
unacceptable_loss: 惨重损失
uncounted_populations: 未统计人口
mutation: 变异, 突变
mutation_event: 变异事件, 突变事件
mutation_intensifies: 变异加剧
mutation_spreads: 变异扩散
mutation_threatens: 变异威胁
purple: 紫色, 紫, 紫色方块, 第五种疾病, 第五种病
sample: 样本, 采样, 取样
legendary: 传奇, 七张蔓延, 7张蔓延, 第七张蔓延
