# yaml-language-server: $schema=schema.json
# Words that say no more than good or bad. The cause is the thing that they are said of.

rules:
  - id: praise-standard
    position: either
    emotion: joy
    takes: subject
    confidence: 0.8
    cues:
      # Standard
      - رائع
      - ممتاز
      - جيد
      - جميل
      - مميز
      - متميز
      - مثالي
      - عظيم
      - ممتع
      - بديع
      - خلاب
      - ساحر
      - فاتن
      - باهر
      - ناجح
      - موفق
      - مفضل
      - محبب
      - مبهج
      - مفرح
      - مبدع
      - عبقري
      - ظريف
      - لطيف
      - طيب
      - خارق
      - متألق
      - مرضي
      - إيجابي
      - جبار
      - محبوب
      - أسطوري
      # Common misspellings
      - رايع
      - راءع
      - جيدجدا
      - ممتاذ
      - منتاز
    unless:
      - لطيفين/لطيفون
    examples:
      - "[الموقع] ممتاز جدا"
      - "[خدمة الغرف] لم تكن جيدة => anger"
    counter_examples:
      - "رائع جدا"
    known_failures:
      - "[الفندق] بدا لي قبل السفر جميلا"

  - id: praise-phrases
    position: either
    emotion: joy
    negated: cancel
    takes: subject
    confidence: 0.65
    cues:
      - لا بأس (به/بها)
      - لابأس (به/بها)
      - لا يعلى (عليه/عليها)
      - لايعلى (عليه/عليها)
      - لا يقاوم
      - لايقاوم
      - لا ينسى
      - لاينسى
      - لا يوصف
      - لايوصف
      - لا مثيل له/لها
      - ليس له/لها مثيل
      - لا غبار عليه/عليها
      - ولا أروع/أحلى/أجمل/غلطة
      - على ما يرام
      - فوق الوصف
      - فوق التوقعات
      - 10 من 10
      - عشرة على/من عشرة
      - لا يوجد له/لها منافس/مثيل
      - ما عليه/عليها كلام
      - ماعليه كلام
      - ماله/مالها حل
      - غني عن التعريف/الوصف
      - من الدرجة الأولى
      - في الصميم
      - بامتياز
      - لاتوصف/لاتنسى/لاتقاوم
      - لا يفوت
      - يرد الروح
      - جدير بالقراءة/بالتجربة/بالزيارة/بالاحترام
      - فوق الممتاز/الرائع
      - ما راح تندم
      - ماراح تندم
      - لن تندم
      - مش هتندم
    examples:
      - "[الإفطار] لا بأس به"
    counter_examples:
      - "لا بأس"

  # With ال or an ending these are ordinary nouns, so they do not inflect.
  - id: praise-nouns
    position: either
    emotion: joy
    inflect: none
    takes: subject
    confidence: 0.7
    cues:
      - روعة
      - الروعة
      - إبداع
      - الأفضل
      - الأجمل
      - الأروع
      - الأحلى
      - الأحسن
      - متعة
      - تمام
      - الجمال
      - أفضلها
      - أفضلهم
      - أحلاها
      - أحلاهم
      - أجملها
      - خيال
      - حكاية
      - بطل
      - دمار
    unless:
      - فروعة
    examples:
      - "[المنظر] روعة"
    counter_examples:
      - "روعة والله"

  - id: praise-egyptian
    position: either
    emotion: joy
    takes: subject
    confidence: 0.85
    cues:
      - حلو
      - كويس
      - تحفة
      - هايل
      - جامد
      - فظيع
      - زي الفل
      - مية مية
      - آخر حاجة
      - عشرة عشرة
      - جونان
    examples:
      - "[الخامة] تحفة"
      - "[الصوت] مش حلو => anger"
    counter_examples:
      - "حلو أوي"

  - id: praise-gulf
    position: either
    emotion: joy
    takes: subject
    confidence: 0.65
    cues:
      - زين
      - رهيب
      - خطير
      - حليو
      - خرافي
      - خورافي
      - جنان
      - كفو
      - يهبل
      - شي/شيء ثاني
      - مو/مب طبيعي
      - يبيض الوجه
      - على كيف كيفك
      - فضيع
      - عالمزاج
      - يعدل الراس/المزاج
    examples:
      - "[القهوة] رهيبة"
    counter_examples:
      - "القهوة وصلت"

  - id: praise-levantine
    position: either
    emotion: joy
    takes: subject
    confidence: 0.65
    cues:
      - منيح
      - مليح
      - مهضوم
      - يجنن
      - بجنن
      - بيعقد
      - بياخد العقل
      - بيشهي
    examples:
      - "[الأكل] كتير منيح"
    counter_examples:
      - "كتير منيح"

  - id: praise-iraqi
    position: either
    emotion: joy
    takes: subject
    confidence: 0.6
    cues:
      - يخبل
      - تخبل
      - فدشي
      - فد شي
    examples:
      - "[الدولمة] كلش تخبل"
    counter_examples:
      - "كلش يخبل"

  - id: praise-maghrebi
    position: either
    emotion: joy
    takes: subject
    confidence: 0.65
    cues:
      - مزيان
      - زوين
      - واعر
      - باهي
      - هايلة
      - يحمق
    examples:
      - "[الطاجين] مزيان بزاف"
    counter_examples:
      - "مزيان بزاف"

  - id: praise-borrowed
    position: either
    emotion: joy
    inflect: none
    takes: subject
    confidence: 0.5
    cues:
      - توب
      - نايس
      - واو
      - يمي
      - بيرفكت
      - برفكت
      - good
      - great
      - nice
      - perfect
      - excellent
      - كيوت
    examples:
      - "[البرجر] نايس"
    counter_examples:
      - "نايس"

  - id: praise-before
    position: precede
    emotion: joy
    takes: phrase
    confidence: 0.6
    cues:
      - خوش
      - يا سلام على
      - يا حلاوة
      - ما أجمل/أروع/أحلى
      - جمال
      - يالبى
      - ماأجمل
    examples:
      - "خوش [مطعم]"
    counter_examples:
      - "خوش والله"

  - id: praise-superlative
    position: either
    emotion: joy
    prefer: after
    inflect: none
    confidence: 0.45
    cues:
      - أفضل
      - أفظل
      - أحسن
      - أجمل
      - أروع
      - أحلى
      - أحلا
      - أطيب
      - أعظم
      - أمتع
      - أزين
      - أجمد
      - بأفضل
      - بأحلى
    unless:
      - أفضل/أفظل/أحسن/أجمل/أروع/أحلى/أطيب (بكثير/بكتير) من
    examples:
      - "أفضل [مطعم] جربته"
    counter_examples:
      - "هذا أفضل من غيره"

  - id: praise-among-the-best
    position: either
    emotion: joy
    inflect: none
    confidence: 0.65
    cues:
      - من أفضل/أحسن/أجمل/أروع/أحلى/أطيب/أعظم/أمتع/أرقى
    examples:
      - "[هذا الفندق] من أفضل الفنادق"
    counter_examples:
      - "من أفضل ما رأيت"

  - id: blame-standard
    position: either
    emotion: anger
    takes: subject
    confidence: 0.75
    cues:
      # Standard
      - سيء
      - سيئ
      - رديء
      - ضعيف
      - فاشل
      - مزعج
      - بشع
      - مروع
      - مريع
      - مزري
      - تعيس
      - بائس
      - قبيح
      - كارثي
      - شنيع
      - مستفز
      - مخزي
      - متدني
      - فاضح
      - مخجل
      - سلبي
      - أقل من جيد
      - حقير
      - بغيض
      - سيئين
      # Common misspellings
      - ردي
      - ظعيف
    examples:
      - "[خدمة الغرف] كانت سيئة"
      - "[الصوت] ضعيف"
    counter_examples:
      - "سيء جدا"

  - id: blame-phrases
    position: either
    emotion: anger
    negated: cancel
    takes: subject
    confidence: 0.45
    cues:
      - دون المستوى
      - أقل من المتوقع/المستوى
      - لا يطاق/يحتمل
      - لايطاق
      - الأسوأ/الأسوء
      - تحت الصفر
      - كارثة
      - مهزلة
      - فضيحة
      - السوء
      - حدث ولا حرج
      - صفر
      - كابوس
      - دون المتوقع
      - ليس بالمستوى
      - غير لائق
    examples:
      - "[الخدمة] دون المستوى"
    counter_examples:
      - "الخدمة ليست كارثة"

  - id: blame-egyptian
    position: either
    emotion: anger
    takes: subject
    confidence: 0.8
    cues:
      - وحش
      - زفت
      - زبالة
      - بطال
      - نيلة
      - هباب
      - مقلب
      - أي كلام
      - مش ولا بد
      - مش ولابد
      - مش قد كده
      - مش أحسن/أفضل حاجة
      - بايخ
    examples:
      - "[التقفيل] وحش أوي"
    counter_examples:
      - "وحش أوي"
    known_failures:
      - "[الخامة] كنت فاكرها حلوة وطلعت وحشة"

  - id: blame-gulf
    position: either
    emotion: anger
    takes: subject
    confidence: 0.5
    cues:
      - خايس
      - شين
      - تعبان
      - مخيس
      - مو/مب/ماهو ذاك الزود
      - لك عليه
      - الله يكرم النعمة
      - يفشل
      - مش/مو مرة
      - خياس
      - مو قد كذا
      - ما يسوى
      - ما ينقبل
    examples:
      - "[الرز] مو ذاك الزود"
    counter_examples:
      - "مو ذاك الزود"

  - id: blame-levantine
    position: either
    emotion: anger
    takes: subject
    confidence: 0.6
    cues:
      - بيخزي
      - مش ظابط
      - متل الزفت
      - بلا طعمة
      - تعتير
    examples:
      - "[النت] متل الزفت"
    counter_examples:
      - "متل الزفت"

  - id: blame-iraqi
    position: either
    emotion: anger
    takes: subject
    confidence: 0.6
    cues:
      - فاهي
      - طايح حظه
      - مو خوش
    examples:
      - "[الشغل] مو خوش"
    counter_examples:
      - "مو خوش"

  - id: blame-maghrebi
    position: either
    emotion: anger
    takes: subject
    confidence: 0.6
    cues:
      - خايب
      - عيان
      - ماسط
      - مكرفس
    examples:
      - "[السيرفيس] خايب بزاف"
    counter_examples:
      - "خايب بزاف"

  - id: blame-superlative
    position: either
    emotion: anger
    prefer: after
    inflect: none
    confidence: 0.65
    cues:
      - أسوأ
      - أسوء
      - أسواء
      - أبشع
      - أفشل
      - أردأ
      - أخيس
      - أوحش
      - أتعس
      - سوء
      - رداءة
      - أضعف
      - أفظع
    unless:
      - أسوأ/أسوء (بكثير) من
    examples:
      - "أسوأ [مطعم] جربته"
    counter_examples:
      - "هذا أسوأ من السابق"
    known_failures:
      - "أسوأ [تجربة] مرت علي"

  - id: blame-among-the-worst
    position: either
    emotion: anger
    inflect: none
    confidence: 0.5
    cues:
      - من أسوأ/أسوء/أسواء/أبشع/أفشل/أردأ
    examples:
      - "[هذه الرحلة] من أسوأ الرحلات"
    counter_examples:
      - "من أسوأ ما رأيت"

  - id: emoji-joy
    position: follow
    emotion: joy
    inflect: none
    confidence: 0.4
    cues:
      - 👍
      - 👌
      - 😍
      - ❤
      - 🥰
      - 😋
      - 👏
      - 💯
      - 🤩
      - 💕
      - 💖
      - ♥
      - 🔥
    examples:
      - "[القهوة] 😍"
    counter_examples:
      - "👍👍"

  - id: emoji-anger
    position: follow
    emotion: anger
    inflect: none
    confidence: 0.45
    cues:
      - 👎
      - 😡
      - 😠
      - 🤬
      - 😤
    examples:
      - "[التوصيل] 👎"
    counter_examples:
      - "😡"
