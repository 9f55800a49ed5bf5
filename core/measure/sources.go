package measure

// Citations that several measures share.
const (
	liu2016   = "Liu, Tang, Zhou and Do (2016), Identify influential spreaders in complex networks, the role of neighborhood"
	zhang2022 = "Zhang, Zhang, Wu and Zhang (2022), Identifying Influential Nodes in Complex Networks Based on Multiple Local Attributes and Information Entropy, Entropy 24(2), 293"
)
