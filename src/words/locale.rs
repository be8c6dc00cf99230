//! Which language a tag or the environment asks for.

use super::SpokenLanguage;

impl SpokenLanguage {
    /// Only the language counts: `zh`, `zh_CN.UTF-8` and `zh-Hans` are all Chinese.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let language = |tag: &str| tag.split(['-', '_', '.', '@']).next().map(str::to_lowercase);
        Self::ALL.into_iter().find(|known| language(known.tag()) == language(tag))
    }

    /// Windows and macOS have a setting of their own, which holds unless the variables of gettext are set.
    pub fn of_locale() -> Self {
        let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
        let of_system = || if cfg!(any(windows, target_os = "macos")) { sys_locale::get_locale() } else { None };
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable).or_else(of_system);
        Self::as_gettext(locale.as_deref().unwrap_or("C"), variable("LANGUAGE").as_deref())
    }

    /// `preferred` is a list such as `fr:zh_CN`. It overrules any locale but C.
    fn as_gettext(locale: &str, preferred: Option<&str>) -> Self {
        let tags = if matches!(locale, "C" | "POSIX") { locale } else { preferred.unwrap_or(locale) };
        tags.split(':').find_map(Self::of_tag).unwrap_or(Self::English)
    }
}

#[cfg(test)]
mod tests {
    use super::SpokenLanguage::{self, Chinese, English};

    #[test]
    fn the_language_is_chosen_as_gettext_would() {
        for (locale, preferred, language) in [
            ("C", Some("zh_CN"), English),
            ("zh_CN.UTF-8", Some("fr:zh_CN"), Chinese),
            ("zh_CN.UTF-8", Some("en_GB:zh_CN"), English),
            ("en_US.UTF-8", Some("zh"), Chinese),
            ("zh_TW.UTF-8", None, Chinese),
            ("fr_FR@euro", None, English),
        ] {
            assert_eq!(SpokenLanguage::as_gettext(locale, preferred), language, "{locale} {preferred:?}");
        }
        assert_eq!(
            ["zh-Hans", "en-US", "ZH_cn", "fr", ""].map(SpokenLanguage::of_tag),
            [Some(Chinese), Some(English), Some(Chinese), None, None]
        );
    }
}
