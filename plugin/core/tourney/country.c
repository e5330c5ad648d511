#include "core/tourney/country.h"

#include "core/tourney/export.h"

/* The EGF's code, which is ISO's but for the UK; FIDE's; and other codes and names, between bars. */
static const struct country {
    char short_code[3], long_code[4], names[96];
} countries[] = {
    // clang-format off
    {"AD", "AND", "Andorra"}, {"AL", "ALB", "Albania"}, {"AM", "ARM", "Armenia"}, {"AR", "ARG", "Argentina"},
    {"AT", "AUT", "Austria|Österreich|Österrike"}, {"AU", "AUS", "Australia|Australien"},
    {"AZ", "AZE", "Azerbaijan"}, {"BA", "BIH", "Bosnia and Herzegovina|Bosnia"},
    {"BE", "BEL", "Belgium|Belgique|België|Belgien"}, {"BG", "BUL", "BGR|Bulgaria|Bulgarien"},
    {"BN", "BRU", "BRN|Brunei"}, {"BR", "BRA", "Brazil|Brasil|Brasilien"}, {"BY", "BLR", "Belarus"},
    {"CA", "CAN", "Canada|Kanada"}, {"CH", "SUI", "CHE|Switzerland|Schweiz|Suisse"}, {"CL", "CHI", "CHL|Chile"},
    {"CN", "CHN", "China|Kina|中国|中國|중국"}, {"CO", "COL", "Colombia"}, {"CR", "CRC", "CRI|Costa Rica"},
    {"CU", "CUB", "Cuba"}, {"CY", "CYP", "Cyprus"},
    {"CZ", "CZE", "Czechia|Czech Republic|Česko|Tschechien|Tjeckien"},
    {"DE", "GER", "DEU|Germany|Deutschland|Tyskland|Allemagne|ドイツ|德国|독일"},
    {"DK", "DEN", "DNK|Denmark|Danmark|Dänemark"}, {"EC", "ECU", "Ecuador"}, {"EE", "EST", "Estonia|Eesti|Estland"},
    {"EG", "EGY", "Egypt"}, {"ES", "ESP", "Spain|España|Spanien"}, {"FI", "FIN", "Finland|Suomi|Finnland"},
    {"FO", "FAI", "FRO|Faroe Islands"}, {"FR", "FRA", "France|Frankreich|Frankrike|フランス|法国|프랑스"},
    {"GE", "GEO", "Georgia"}, {"GR", "GRE", "GRC|Greece|Griechenland|Grekland"}, {"GT", "GUA", "GTM|Guatemala"},
    {"HK", "HKG", "Hong Kong|香港"}, {"HR", "CRO", "HRV|Croatia|Hrvatska|Kroatien"},
    {"HU", "HUN", "Hungary|Magyarország|Ungarn|Ungern"}, {"ID", "INA", "IDN|Indonesia"},
    {"IE", "IRL", "Ireland|Irland"}, {"IL", "ISR", "Israel"}, {"IN", "IND", "India|Indien"}, {"IR", "IRI", "IRN|Iran"},
    {"IS", "ISL", "Iceland|Ísland|Island"}, {"IT", "ITA", "Italy|Italia|Italien"},
    {"JP", "JPN", "Japan|日本|일본"}, {"KG", "KGZ", "Kyrgyzstan"}, {"KP", "PRK", "North Korea"},
    {"KR", "KOR", "South Korea|Korea|Republic of Korea|Südkorea|Sydkorea|韓国|韩国|한국|대한민국"},
    {"KZ", "KAZ", "Kazakhstan"}, {"LI", "LIE", "Liechtenstein"}, {"LT", "LTU", "Lithuania|Lietuva|Litauen"},
    {"LU", "LUX", "Luxembourg|Luxemburg"}, {"LV", "LAT", "LVA|Latvia|Latvija|Lettland"}, {"MA", "MAR", "Morocco"},
    {"MC", "MNC", "MCO|Monaco"}, {"MD", "MDA", "Moldova"}, {"ME", "MNE", "Montenegro"}, {"MG", "MAD", "MDG|Madagascar"},
    {"MK", "MKD", "North Macedonia"}, {"MN", "MGL", "MNG|Mongolia"}, {"MO", "MAC", "Macau|Macao"},
    {"MT", "MLT", "Malta"}, {"MX", "MEX", "Mexico|México"}, {"MY", "MAS", "MYS|Malaysia"},
    {"NL", "NED", "NLD|Netherlands|The Netherlands|Nederland|Holland|Niederlande|Nederländerna"},
    {"NO", "NOR", "Norway|Norge|Norwegen"}, {"NP", "NEP", "NPL|Nepal"}, {"NZ", "NZL", "New Zealand"},
    {"PA", "PAN", "Panama"}, {"PE", "PER", "Peru"}, {"PH", "PHI", "PHL|Philippines"},
    {"PL", "POL", "Poland|Polska|Polen"}, {"PT", "POR", "PRT|Portugal"}, {"RO", "ROU", "Romania|România|Rumänien"},
    {"RS", "SRB", "Serbia|Srbija|Serbien"}, {"RU", "RUS", "Russia|Россия|Russland|Ryssland"},
    {"SE", "SWE", "Sweden|Sverige|Schweden|スウェーデン|瑞典|스웨덴"}, {"SG", "SGP", "Singapore"},
    {"SI", "SLO", "SVN|Slovenia|Slovenija|Slowenien"}, {"SK", "SVK", "Slovakia|Slovensko|Slowakei"},
    {"TH", "THA", "Thailand"}, {"TR", "TUR", "Turkey|Türkiye|Türkei|Turkiet"},
    {"TW", "TPE", "TWN|Taiwan|Chinese Taipei|台湾|台灣|대만"}, {"UA", "UKR", "Ukraine|Україна|Ukraina"},
    {"UK", "", "GB|GBR|United Kingdom|Great Britain|Britain|Großbritannien|Storbritannien|イギリス|英国"},
    {"UK", "ENG", "England"}, {"UK", "SCO", "Scotland"}, {"UK", "WLS", "Wales"},
    {"US", "USA", "United States|United States of America|アメリカ|美国|미국"}, {"UY", "URU", "URY|Uruguay"},
    {"UZ", "UZB", "Uzbekistan"}, {"VE", "VEN", "Venezuela"}, {"VN", "VIE", "VNM|Vietnam|Viet Nam"},
    {"ZA", "RSA", "ZAF|South Africa"},
    // clang-format on
};

static char capital(char letter)
{
    return (char)(is_ascii_letter(letter) ? letter & ~0x20 : letter);
}

static bool is_among(const char *name, const char *names)
{
    for (; *names; names += strcspn(names, "|"), names += *names == '|') {
        size_t i = 0;
        while (name[i] && name[i] != '|' && capital(name[i]) == capital(names[i]))
            i++;
        if (!name[i] && (!names[i] || names[i] == '|'))
            return true;
    }
    return false;
}

char *ta_country_code(const char *country, size_t length, char code[4])
{
    size_t letters = 0;
    for (; letters < length && is_ascii_letter(country[letters]); letters++)
        code[letters] = capital(country[letters]);
    bool is_code = letters == length && !country[letters];
    code[is_code ? length : 0] = '\0';
    if (!*country || (is_code && length == 2 && strcmp(code, "GB") != 0))
        return code;
    for (const struct country *known = countries; known < countries + LENGTH(countries); known++) {
        const char *sought = length == 2 ? known->short_code : known->long_code;
        if (is_among(country, known->short_code) || is_among(country, known->long_code) ||
            is_among(country, known->names))
            return *sought ? memcpy(code, sought, length + 1) : code;
    }
    return code;
}

char *ta_country_short_code(const char *country, char code[4])
{
    return ta_country_code(country, 2, code);
}
