package caution

// role is a set of ways in which a phrase bears on the words after it.
type role uint8

const (
	goesOn     role = 1 << iota // the opening of a longer phrase
	filler                      // passed over, even inside a phrase
	leadIn                      // a verb after it is something that the reader is to do
	negation                    // cancels the next few words
	disclaimer                  // cancels the rest of the sentence
	contrast                    // ends a negation or a disclaimer
	denounced                   // cancels the whole sentence
)

// grammar holds the phrases of each role, in English and Chinese. See [phrases] for the notation.
var grammar = map[role]string{
	filler: `the, a, an, please, kindly, just, some, also, simply, quickly, own, few, still, currently, two, three, four, ten
		twelve, fifteen, twenty, thirty, more
		的, 了`,
	leadIn: `and, then, so, or, you, must, should, to, now, can, could`,
	negation: `not, no, never, don't, doesn't, won't, haven't, hasn't, isn't, can't, cannot, nothing, nobody, without, neither
		nor, non
		不要, 不用, 不必, 不需, 无需, 无须, 勿, 没有, 并未, 从未, 不收, 免收, 不得, 未发生, 未作, 不涉及, 不代收, 不使用, 不存在
		不接受, 已付, 已缴, 已支付`,
	disclaimer: `never|not|won't|don't|doesn't|ever ask|request|require, will|would|we|we'll|should never
		never call|phone|ring|email|text|contact|tell|change|send|share|give|disclose|reveal|read|pay|enter|type|move|forward
		nobody|no-one from|at, no legitimate|genuine|real
		anyone|anybody|someone|somebody|caller asks|asking|tells|claiming|claims|pretending, if anyone|anybody|someone|somebody
		scammers|fraudsters|criminals|thieves|attackers|scams may|might|will|often|are|can|try|ask|who|that|pretend|pose|use|send|call
		they may|might|often say|ask|tell|claim, messages|emails|texts|calls like|saying|such-as, beware
		be wary|suspicious|alert|aware-of, watch out for, pretending to be, posing as, claiming to be, asked him|her|them to
		if you receive|get|ever any? email|message|call|request|letter
		any email|message|call|text|request|letter asking|saying|claiming|telling|that
		不会|绝不|从不|决不 以|向|要求|索|通过|让|主动|收取|请|打|发|在|用|因, 凡是, 任何 要求|索要|自称|以, 如有人|若有人|如果有人
		谨防, 警惕, 提防, 冒充, 自称, 骗子, 不法分子, 如|若|如果 收到|接到|遇到, 勿|不要 将|把|相信|轻信|泄露|转发`,
	contrast: `but, so, instead, however, therefore, if not, not|isn't|no scam|phishing, hesitate, forget
		但, 只需, 所以, 因此`,
	denounced: `is|it's|are|was|be|as scam|fraudulent|fraud|fake, not|isn't from us, phishing, scam, scammer, hang up
		是|为|属|系 诈骗|骗局|骗子|假冒, 钓鱼, 防诈, 反诈提醒`,
}
