# yaml-language-server: $schema=schema.json
# Words that say no more than good or bad. The cause is the thing that they are said of.

rules:
  - id: praise-standard
    position: either
    emotion: joy
    confidence: 0.75
    cues:
      - رائع
      - رايع
      - راءع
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
      - مشرف
      - فريد
      - خارق
      - متألق
      - جيدجدا
    examples:
      - "[الموقع] ممتاز جدا"
      - "[خدمة الغرف] لم تكن جيدة"
    counter_examples:
      - "رائع جدا"

  - id: praise-phrases
    position: either
    emotion: joy
    negated: cancel
    confidence: 0.55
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
      - 10/10
      - 10 من 10
      - عشرة على/من عشرة
    examples:
      - "[الإفطار] لا بأس به"

  - id: praise-nouns
    position: either
    emotion: joy
    inflect: none
    confidence: 0.45
    cues:
      - روعة
      - الروعة
      - إبداع
      - الإبداع
      - الأفضل
      - الأجمل
      - الأروع
      - الأحلى
      - الأحسن
      - عظمة
      - متعة
    examples:
      - "[المنظر] روعة"

  - id: praise-egyptian
    position: either
    emotion: joy
    confidence: 0.75
    cues:
      - حلو
      - كويس
      - تحفة
      - هايل
      - جامد
      - فظيع
      - تمام
      - زي الفل
      - مية مية
      - آخر حاجة
      - عشرة عشرة
      - حكاية
    examples:
      - "[الخامة] تحفة"
      - "[الصوت] مش حلو"

  - id: praise-gulf
    position: either
    emotion: joy
    confidence: 0.55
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
      - خيال
      - شي/شيء ثاني
      - مو/مب طبيعي
      - يبيض الوجه
      - على كيف كيفك
    examples:
      - "[القهوة] رهيبة"
    counter_examples:
      - "القهوة وصلت"

  - id: praise-levantine
    position: either
    emotion: joy
    confidence: 0.5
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

  - id: praise-iraqi
    position: either
    emotion: joy
    confidence: 0.6
    cues:
      - يخبل
      - تخبل
      - فدشي
      - فد شي
    examples:
      - "[الدولمة] كلش تخبل"

  - id: praise-maghrebi
    position: either
    emotion: joy
    confidence: 0.55
    cues:
      - مزيان
      - زوين
      - واعر
      - باهي
      - هايلة
      - يحمق
    examples:
      - "[الطاجين] مزيان بزاف"

  - id: praise-borrowed
    position: either
    emotion: joy
    inflect: none
    confidence: 0.4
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
    examples:
      - "[البرجر] نايس"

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
    examples:
      - "خوش [مطعم]"

  - id: praise-superlative
    position: precede
    emotion: joy
    takes: phrase
    inflect: none
    confidence: 0.35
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
      - أرقى
    examples:
      - "أفضل [مطعم] جربته"
    counter_examples:
      - "هذا أفضل من غيره"

  - id: praise-among-the-best
    position: either
    emotion: joy
    inflect: none
    confidence: 0.55
    cues:
      - من أفضل/أحسن/أجمل/أروع/أحلى/أطيب/أعظم/أمتع/أرقى
    examples:
      - "[هذا الفندق] من أفضل الفنادق"

  - id: blame-standard
    position: either
    emotion: anger
    confidence: 0.7
    cues:
      - سيء
      - سيئ
      - رديء
      - ردي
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
    examples:
      - "[خدمة الغرف] كانت سيئة"
      - "[الصوت] ضعيف"

  - id: blame-phrases
    position: either
    emotion: anger
    negated: cancel
    confidence: 0.25
    cues:
      - دون المستوى
      - أقل من عادي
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
    examples:
      - "[الخدمة] دون المستوى"

  - id: blame-egyptian
    position: either
    emotion: anger
    confidence: 0.7
    cues:
      - وحش
      - زفت
      - زبالة
      - بطال
      - نيلة
      - هباب
      - مقلب
      - أي كلام
      - زي الزفت
      - مش ولا بد
      - مش ولابد
      - مش قد كده
      - مش أحسن/أفضل حاجة
    examples:
      - "[التقفيل] وحش أوي"

  - id: blame-gulf
    position: either
    emotion: anger
    confidence: 0.45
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
    examples:
      - "[الرز] مو ذاك الزود"

  - id: blame-levantine
    position: either
    emotion: anger
    confidence: 0.6
    cues:
      - بيخزي
      - مش ظابط
      - متل الزفت
      - بلا طعمة
      - تعتير
    examples:
      - "[النت] متل الزفت"

  - id: blame-iraqi
    position: either
    emotion: anger
    confidence: 0.6
    cues:
      - فاهي
      - طايح حظه
      - مو خوش
    examples:
      - "[الشغل] مو خوش"

  - id: blame-maghrebi
    position: either
    emotion: anger
    confidence: 0.6
    cues:
      - خايب
      - عيان
      - ماسط
      - مكرفس
    examples:
      - "[السيرفيس] خايب بزاف"

  - id: blame-superlative
    position: precede
    emotion: anger
    takes: phrase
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
    examples:
      - "أسوأ [تجربة] مرت علي"

  - id: emoji-joy
    position: follow
    emotion: joy
    inflect: none
    confidence: 0.3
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
