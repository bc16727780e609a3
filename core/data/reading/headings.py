"""What a column's heading suggests. The patterns match it as `words_of` gives it."""

import re

from core.data.reading.cells import tidy

IDENTIFIER = re.compile(
    r"(.* )?(id|uuid|code|zip|zipcode|postcode|phone|isbn|fips)|id .*|row ?(names?|num|number)?|unnamed 0"
    r"|(cust|customer|user|order|student|patient|employee|invoice|product|item|serial|phone|account|case|row"
    r"|sample|code|member|client|store|shop|subject)(id| no| number| #)|id(number|num|no|nr)"
    r"|.*([编編序学學工账賬帐帳卡单單证證座考机機番][号號]|[代编編号號][码碼]|[邮郵][编編]|[电電][话話]|번호|학번|코드|コード)"
)
# These name an id only in a leading column of distinct whole numbers.
LEADING_IDENTIFIER = re.compile(
    r"(.* )?(no|num|#|n°|number|numero|número|numéro|numer|numarası|номер|код|kod|kodu|código|codigo|codice)"
    r"|.*(nr|nummer|kennung)|(numero|número|numéro|nr|n°|номер|код|kod|código|codigo|codice|mã) (?!d[ei] ).*"
    r"|index|idx|obs|key|sample|lp|stt|[样樣]本|索引"
    r"|customer|client|user|respondent|participant|subject|student|patient|person|case|store|shop"
)
MEASUREMENT = re.compile(
    r"[xyz]|.*\b(age|years|income|salary|wage|population|pop|price|cost|sales|revenue|spend(ing)?|score|height"
    r"|weight|length|width|size|area|distance|temp(erature)?|count|amount|(bed)?rooms|children|hours|rating"
    r"|alter|einkommen|einwohner|gewicht|preis|âge|revenu|poids|prix|edad|ingresos?|población|peso|precio"
    r"|возраст|доход|население|вес|цена|cm|mm|km|kg|usd|eur)\b.*"
    r"|.*(年[龄齡齢]|[收収]入|人口|[价價価]格|身高|身長|[体體]重|面[积積]|成[绩績]|[数數量额額率度]|나이|연령|소득|인구|가격).*"
)
CALENDAR = re.compile(
    r"(.* )?(date|datum|timestamp)|date .*|year|yr|month|jahr|année|año|年|.*(日期|年份|年度|月份)"
)
YEAR = re.compile(r"(.* )?(year|yr)( .*)?|time|period|\D*(年|[时時][间間])")
CLASS = re.compile(
    r"(.* )?(class|label|species|category)|classes|labels|target|cluster|group|type|variety|cultivar|outcome"
    r"|diagnosis|segment|klasse|classe|.*([类類][别別型]|[标標][签籤记記]|分[类類组組]|[种種][类類]|品[种種])"
    r"|[类類簇]"
)
CODED = re.compile(r"sex|gender|region|channel|性[别別]|班[级級]")
NEUTRAL = re.compile(r"|y|x\d+")
RESULT = re.compile(r"(cluster|cluster name|squared error|silhouette( estimated)?)( \d+)?")
WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=ID)(?=[A-Z][a-z])|(?<=[^\x00-\x7f])(?=ID|id$)|(?=#)")


def words_of(heading: str) -> str:
    """ "CustomerID" and "customer_id" both give "customer id"."""
    return " ".join(re.findall(r"(?:[^\W_]|[#°])+", WORD_BREAK.sub(" ", tidy(heading[:200])).lower()))
