# yaml-language-server: $schema=schema.json
# Disappointment, regret, grief, boredom and unmet wishes.

rules:
  - id: alas
    position: precede
    emotion: sadness
    inflect: none
    negated: sadness
    priority: 1
    confidence: 0.55
    cues:
      - للأسف
      - المؤسف
      - يؤسفني
      - خسارة
      - حسافة
      - للأسف الشديد
      - مع الأسف
      - بكل أسف
      - لسوء الحظ
      - يا خسارة
      - يا حسافة
      - يا حيف
      - يا حسرة
    examples:
      - "للأسف [المسبح مغلق]"

  - id: wishing
    position: precede
    emotion: sadness
    inflect: none
    negated: cancel
    priority: 1
    confidence: 0.3
    cues:
      - أتمنى
      - نتمنى
      - بتمنى
      - تمنيت
      - تمنينا
      - أرجو
      - أرجوا
      - نرجو
      - نأمل
      - آمل
      - ياريت
      - ياليت
      - ليت
      - ليته
      - ليتها
      - ليتهم
      - حبذا
      - كنتمنى
      - يا ريت/ليت
      - كان نفسي
      - كنت آمل
      - وددت لو
    examples:
      - "أتمنى أن [يوفروا مواقف]"

  - id: regret
    position: precede
    emotion: sadness
    inflect: verb
    priority: 1
    confidence: 0.2
    cues:
      - ندمت
      - حزنت
      - زعلت
      - تحسفت
      - أحبطت
      - اتحبطت
      - تألمت
      - أحزن
      - أحزنني
      - أحزنتني
      - يحزنني
      - آلمني
      - آلمتني
      - أبكاني
      - أبكتني
      - أفتقد
      - افتقدت
      - مللت
      - ندمان/ندمانة/نادم/نادمة/زعلان/زعلانة/متحسف
      - خاب ظني/أملي
      - خيب/خيبت ظني/أملي/آمالي/توقعاتي
      - خذلني/خذلتني
    examples:
      - "زعلت لأن [الطلب وصل ناقص]"

  - id: disappointing
    position: either
    emotion: sadness
    priority: 1
    confidence: 0.5
    cues:
      - مخيب (للأمل/للآمال/للظن/للتوقعات)
      - محبط
      - محزن
      - مؤسف
      - مؤلم
      - مبكي
      - كئيب
      - خيبة (أمل)
    examples:
      - "[الفيلم] مخيب للآمال"

  - id: boring
    position: fact
    emotion: sadness
    priority: 1
    confidence: 0.4
    cues:
      - ممل
      - رتيب
      - ملل
      - مملل
      - تطويل
      - إطالة
      - رتابة
      - يزهق
      - يطفش
      - زهقت
      - طفشت
    examples:
      - "[الأحداث مملة جدا]"

  - id: not-what-it-was
    position: fact
    emotion: sadness
    takes: phrase
    priority: 1
    negated: cancel
    confidence: 0.5
    cues:
      - لم يعد/تعد
      - ما عاد
      - مبقاش
      - تراجع
      - تدهور
      - تغير كثيرا/كثير
      - كنت أتوقع/متوقع/متوقعة
      - توقعت/توقعته/توقعتها أفضل/أحسن/أكثر
      - مو/مش/ليس مثل/زي أول/الأول/زمان
    examples:
      - "[المطعم لم يعد كما عرفناه]"

  - id: emoji-sadness
    position: follow
    emotion: sadness
    inflect: none
    priority: 1
    confidence: 0.4
    cues:
      - 😢
      - 😭
      - 😞
      - 😔
      - 💔
      - ☹
      - 🙁
      - :(
    examples:
      - "[النهاية] 💔"
